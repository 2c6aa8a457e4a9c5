; grammar: TreeSitterC
; endings: c
; family: c
; separators: . ->
; verbatim: string_literal char_literal raw_string_literal user_defined_literal
; All of a preprocessor line, with the lines that continue it.
; exact: ^[ \t]*+#(?s:.*?)(?<!\\)(?<!\\\r)$
; branches: if_statement for_statement while_statement do_statement case_statement:case conditional_expression
; branches: binary_expression:&& binary_expression:||
; importing: \s*+(#\s*include|using)\b

(preproc_include path: (_) @source)

(function_definition
  declarator: [
    (function_declarator declarator: (identifier) @name)
    (pointer_declarator
      declarator: [
        (function_declarator declarator: (identifier) @name)
        (pointer_declarator declarator: (function_declarator declarator: (identifier) @name))])]) @function
(preproc_function_def name: (_) @name) @function @scope
(preproc_def name: (_) @name) @value
(struct_specifier name: (type_identifier) @name body: (_)) @type
(union_specifier name: (type_identifier) @name body: (_)) @type
(enum_specifier name: (type_identifier) @name body: (_)) @type
(type_definition
  declarator: [
    (type_identifier) @name
    (pointer_declarator declarator: (type_identifier) @name)
    (function_declarator (parenthesized_declarator (pointer_declarator declarator: (type_identifier) @name)))]) @type
(enumerator name: (_) @name) @value
(field_declaration declarator: (field_identifier) @name) @value
(pointer_declarator declarator: (field_identifier) @name) @value
(array_declarator declarator: (field_identifier) @name) @value
; A prototype is a value, so that the function with the body is the only function of its name.
(function_declarator declarator: (identifier) @name) @value
(declaration declarator: (identifier) @name) @variable
(init_declarator
  declarator: [
    (identifier) @name
    (pointer_declarator declarator: (identifier) @name)
    (array_declarator declarator: (identifier) @name)]) @variable
(pointer_declarator declarator: (identifier) @name) @variable
(array_declarator declarator: (identifier) @name) @variable

(function_definition) @scope
(declaration declarator: [(function_declarator) (pointer_declarator (function_declarator))] @scope)
[(type_definition) (field_declaration)] @scope
(parameter_declaration declarator: (identifier) @local)
(preproc_params (identifier) @local)

(call_expression function: [(identifier) @use.function (field_expression field: (field_identifier) @use.function)])
(type_identifier) @use.type
[(identifier) (field_identifier)] @use.value

(comment) @comment
