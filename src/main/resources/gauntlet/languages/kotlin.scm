; grammar: TreeSitterKotlin
; endings: kt kts
; family: jvm
; separators: !!. ?. . ::
; verbatim: string_literal character_literal
; The grammar joins some lines that Kotlin keeps apart, and overlooks the space around a label.
; exact: [-+*(\[{](?<=\n[ \t]{0,200}.)|\b(?:return|break|continue)(?=[ \t\r]*(?:$|/[/*]))|(?<=\w)@
; The scanner's state overflows with strings that are nested hundreds deep.
; refused: 500 \$\{
; branches: if_expression for_statement while_statement do_while_statement when_condition catch_block
; branches: conjunction_expression disjunction_expression elvis_expression
; importing: import\b

(import_header (identifier) @source (wildcard_import)) @import
(import_header (identifier) @source.named) @import

(class_declaration (type_identifier) @name) @type
(object_declaration (type_identifier) @name) @type
(type_alias (type_identifier) @name) @type
(function_declaration (simple_identifier) @name) @function @scope
(secondary_constructor "constructor" @name) @function @scope
(property_declaration (variable_declaration (simple_identifier) @name) (lambda_literal)) @function
(property_declaration (variable_declaration (simple_identifier) @name)) @variable
(class_parameter (binding_pattern_kind) (simple_identifier) @name) @value
(enum_entry (simple_identifier) @name) @value

[(lambda_literal) (anonymous_function) (anonymous_initializer) (getter) (setter)] @scope
(variable_declaration (simple_identifier) @local)
(parameter (simple_identifier) @local)
(catch_block (simple_identifier) @local)
(class_parameter (simple_identifier) @ignore)

(package_header (identifier) @skip)
((simple_identifier) @ignore (#eq? @ignore "it"))
(call_expression
  . [
    (simple_identifier) @use.function
    (navigation_expression (navigation_suffix (simple_identifier) @use.function))])
(callable_reference (simple_identifier) @use.function)
(type_identifier) @use.type
[(simple_identifier) (interpolated_identifier)] @use.value

[(line_comment) (multiline_comment)] @comment
