; grammar: TreeSitterGo
; endings: go
; family: go
; separators: .
; verbatim: interpreted_string_literal raw_string_literal
; A directive counts only at the start of a line, and a comment for cgo only right above its import.
; exact: ^//(?:go:|line |export | \+build).*\s*|(?<!\s)\s*+import\s+"C"
; branches: if_statement for_statement expression_case type_case communication_case
; branches: binary_expression:&& binary_expression:||
; importing: import\b

(import_spec path: (_) @source.named) @import

(function_declaration name: (_) @name) @function @scope
(method_declaration name: (_) @name) @function @scope
(method_elem name: (_) @name) @function @scope
(type_spec name: (_) @name) @type
(type_alias name: (_) @name) @type
(var_spec name: (identifier) @name value: (expression_list (func_literal))) @function
(var_spec (identifier) @name) @variable
(const_spec (identifier) @name) @variable
(field_declaration (field_identifier) @name) @value

[(func_literal) (function_type)] @scope
(parameter_declaration (identifier) @local)
(variadic_parameter_declaration (identifier) @local)
(short_var_declaration left: (expression_list (identifier) @local))
(range_clause left: (expression_list (identifier) @local))
(receive_statement left: (expression_list (identifier) @local))
(type_switch_statement alias: (expression_list (identifier) @local))

(import_spec name: (package_identifier) @use.value)
(call_expression function: [(identifier) @use.function (selector_expression field: (_) @use.function)])
(composite_literal type: [(type_identifier) @use.function (qualified_type name: (_) @use.function)])
(type_identifier) @use.type
[(identifier) (field_identifier)] @use.value

(comment) @comment
