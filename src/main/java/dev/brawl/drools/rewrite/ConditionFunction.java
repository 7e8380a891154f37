package dev.brawl.drools.rewrite;

import java.util.List;
import lombok.With;
import org.drools.drl.ast.descr.FunctionDescr;

/**
 * A function that the compiler has made of an expression in a condition.
 *
 * @param name the same for equal functions
 * @param result the name of its type
 * @param parameters the names of its parameters, which are all objects
 * @param java the expression that it returns
 * @param line the author's line of that expression
 */
@With
public record ConditionFunction(String name, String result, List<String> parameters, String java, int line) {
    FunctionDescr signature() {
        FunctionDescr function = new FunctionDescr(name, result);
        parameters.forEach(parameter -> function.addParameter("Object", parameter));
        return function;
    }
}
