/**
 * Internal: every use of Drools' internals, behind narrow types. The other packages see Drools through these and the public KIE
 * API, except that {@code syntax} reads its syntax trees and {@code table} uses its table translator.
 */
@NullMarked
package dev.brawl.drools.bridge;

import org.jspecify.annotations.NullMarked;
