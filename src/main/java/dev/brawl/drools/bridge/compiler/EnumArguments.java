package dev.brawl.drools.bridge.compiler;

import com.github.javaparser.ast.body.EnumDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.NameExpr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.drools.drl.ast.descr.EnumDeclarationDescr;
import org.drools.drl.ast.descr.EnumLiteralDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.TypeFieldDescr;

/**
 * Drools initialises a declared enum as it generates code, which would run its constants' arguments in the compiler.
 * So it is shown blank ones, and the real ones are put into what it has generated.
 */
final class EnumArguments {
    private final PackageDescr pack;
    /** By the names of the enum and the constant. */
    private final Map<List<String>, List<String>> written = new HashMap<>();

    /** Blanks the arguments in these declarations. */
    EnumArguments(PackageDescr pack) {
        this.pack = pack;
        for (EnumDeclarationDescr type : pack.getEnumDeclarations()) {
            List<TypeFieldDescr> fields = List.copyOf(type.getFields().values());
            for (EnumLiteralDescr constant : type.getLiterals()) {
                List<String> arguments = constant.getConstructorArgs();
                written.putIfAbsent(List.of(type.getTypeName(), constant.getName()), new ArrayList<>(arguments));
                // With more arguments than fields, it does not compile.
                for (int i = 0; i < Math.min(arguments.size(), fields.size()); i++) {
                    arguments.set(i, blankOf(fields.get(i)));
                }
            }
        }
    }

    private static String blankOf(TypeFieldDescr field) {
        String type = field.getPattern().getObjectType();
        return switch (type) {
            case "boolean" -> "false";
            case "byte", "short", "char", "int", "long", "float", "double" -> "(" + type + ") 0";
            default -> "null";
        };
    }

    /** Puts the arguments back into the declarations, and into these classes. */
    void restore(List<TypeDeclaration<?>> generated) {
        for (EnumDeclarationDescr type : pack.getEnumDeclarations()) {
            type.getLiterals()
                    .forEach(constant ->
                            constant.setConstructorArgs(argumentsOf(type.getTypeName(), constant.getName())));
        }
        for (TypeDeclaration<?> type : generated) {
            if (type instanceof EnumDeclaration constants) {
                constants.getEntries().forEach(constant -> {
                    constant.getArguments().clear();
                    argumentsOf(type.getNameAsString(), constant.getNameAsString())
                            .forEach(argument -> constant.addArgument(new NameExpr(argument)));
                });
            }
        }
    }

    private List<String> argumentsOf(String type, String constant) {
        return new ArrayList<>(written.getOrDefault(List.of(type, constant), List.of()));
    }
}
