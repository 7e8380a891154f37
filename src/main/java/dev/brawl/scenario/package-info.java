/** Internal: runs suites of scenario files, in parallel and within a time limit, and updates them. */
@NullMarked
package dev.brawl.scenario;

import org.jspecify.annotations.NullMarked;
