package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.stmt.BlockStmt;
import dev.brawl.drools.syntax.RuleTree;

/**
 * One of a pack's functions on its way through the compiler.
 *
 * @param written the function as it was written
 * @param body its statements, with the marks of {@link LineMarks}
 */
public record FunctionDraft(RuleTree written, BlockStmt body) {}
