// OpenBOR script, after its preprocessor. Declared types mean nothing in it: a variable holds whatever it is given.
grammar Script;

function : type NAME '(' (parameter (',' parameter)* | 'void')? ')' block EOF ;
globals : variables EOF ;
statements : statement* EOF ;

parameter : type NAME ;
type : 'const'? ('signed' | 'unsigned')? ('void' | 'char' | 'short' | 'int' | 'long' | 'float' | 'double') ;
variables : type declarator (',' declarator)* ';' ;
declarator : NAME ('=' expression)? ;
block : '{' statement* '}' ;

statement
    : block                                                                                       # nested
    | variables                                                                                   # declaration
    | 'if' '(' expression ')' yes=statement ('else' no=statement)?                                # choice
    | 'switch' '(' expression ')' '{' branch* '}'                                                 # selection
    | 'while' '(' test=expression ')' statement                                                   # whileLoop
    | 'do' statement 'while' '(' test=expression ')' ';'                                          # doLoop
    | 'for' '(' (variables | first=expression? ';') test=expression? (';' | ',') step=expression? ')' statement # forLoop
    | word=('break' | 'continue') ';'                                                             # jump
    | 'return' expression? ';'                                                                    # exit
    | expression? ';'                                                                             # plain
    ;

branch : ('case' expression | 'default') ':' statement* ;

expression
    : (WHOLE | DECIMAL | TEXT)                                                                    # literal
    | NAME '(' (expression (',' expression)*)? ')'                                                # call
    | NAME op=('++' | '--')                                                                       # postfix
    | op=('++' | '--') NAME                                                                       # prefix
    | NAME op=('=' | '+=' | '-=' | '*=' | '/=' | '%=' | '&=' | '|=' | '^=' | '<<=' | '>>=') value  # assignment
    | NAME                                                                                        # name
    | '(' expression ')'                                                                          # bracketed
    | op=('+' | '-' | '!' | '~') expression                                                       # unary
    | left=expression op=('*' | '/' | '%') right=expression                                       # binary
    | left=expression op=('+' | '-') right=expression                                             # binary
    | left=expression op=('<<' | '>>') right=expression                                           # binary
    | left=expression op=('<' | '>' | '<=' | '>=') right=expression                               # binary
    | left=expression op=('==' | '!=') right=expression                                           # binary
    | left=expression op='&' right=expression                                                     # binary
    | left=expression op='^' right=expression                                                     # binary
    | left=expression op='|' right=expression                                                     # binary
    | left=expression op='&&' right=expression                                                    # logical
    | left=expression op='||' right=expression                                                    # logical
    | <assoc=right> test=expression '?' yes=expression ':' no=expression                          # conditional
    ;

value : expression ;

WHOLE : ([0-9]+ | '0' [xX] [0-9a-fA-F]+) [uUlL]* ;
DECIMAL : (([0-9]+ '.' [0-9]* | '.' [0-9]+) EXPONENT? | [0-9]+ EXPONENT) [fFlL]? ;
TEXT : '"' (~["\\] | '\\' .)* '"' ;
NAME : [A-Za-z_$] [A-Za-z0-9_]* ;
COMMENT : ('//' ~[\n]* | '/*' .*? '*/') -> channel(HIDDEN) ;
SPACE : [ \t\r\n]+ -> skip ;
STRAY : . ;

fragment EXPONENT : [eE] [+-]? [0-9]+ ;
