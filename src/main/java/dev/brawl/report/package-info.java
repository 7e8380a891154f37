/** Internal, apart from {@link dev.brawl.report.ScenarioTests}: results and traces as text, XML and JSON. */
@NullMarked
package dev.brawl.report;

import org.jspecify.annotations.NullMarked;
