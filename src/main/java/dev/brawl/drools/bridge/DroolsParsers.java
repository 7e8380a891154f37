package dev.brawl.drools.bridge;

import com.github.javaparser.ast.stmt.BlockStmt;
import java.util.List;
import org.drools.drl.parser.DrlParser;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.drools.mvel.parser.ast.expr.DrlxExpression;
import org.drools.util.StringUtils;
import org.kie.internal.builder.conf.LanguageLevelOption;

/** Drools' parsers. Those for expressions and blocks throw a {@code ParseProblemException}. */
public final class DroolsParsers {
    private DroolsParsers() {}

    /** A parser for one DRL file. */
    public static DrlParser drl() {
        return new DrlParser(LanguageLevelOption.DRL6);
    }

    /** Parses one constraint. */
    public static DrlxExpression constraint(String text) {
        return DrlxParseUtil.parseExpression(text);
    }

    /** Parses Java statements. Its line numbers are one too high, since Drools puts a brace on a line before them. */
    public static BlockStmt block(String statements) {
        return DrlxParseUtil.parseBlock(statements);
    }

    /** Splits at the commas outside brackets and quotes, and strips each part. */
    public static List<String> splitAtCommas(String list) {
        return StringUtils.splitConstraints(list, false).stream()
                .map(String::strip)
                .toList();
    }
}
