; grammar: TreeSitterPython
; endings: py pyi
; family: python
; separators: .
; verbatim: string
; indented: yes
; The scanner's state overflows at 383 levels of indentation, and it counts a tab as eight columns.
; refused: 1 [\n\r\f](?=(?:[ \t]|\\\r?\n){48})(?:(?:[ \t]|\\\r?\n){380}|(?: |\\\r?\n){0,380}+\t)
; branches: if_statement elif_clause for_statement while_statement except_clause case_clause
; branches: conditional_expression boolean_operator for_in_clause if_clause
; importing: \s*+(from \S+ )?import\b

(import_statement name: (dotted_name) @source.named)
(import_statement name: (aliased_import name: (_) @source.named) @import)
(import_from_statement module_name: (_) @source) @import

(class_definition name: (_) @name) @type
(type_alias_statement . (type (identifier) @name)) @type
(function_definition name: (_) @name) @function @scope
(assignment left: (identifier) @name right: (lambda)) @function
(assignment left: (identifier) @name) @variable
(function_definition
  name: (_) @ignore
  body: (block (expression_statement (assignment left: (attribute object: (identifier) attribute: (_) @name)) @value))
  (#eq? @ignore "__init__"))

[(lambda) (list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope
(parameters (identifier) @local)
(lambda_parameters (identifier) @local)
(typed_parameter (identifier) @local)
(default_parameter name: (_) @local)
(typed_default_parameter name: (_) @local)
(list_splat_pattern (identifier) @local)
(dictionary_splat_pattern (identifier) @local)
(for_statement left: (identifier) @local)
(for_in_clause left: (identifier) @local)
(as_pattern_target (identifier) @local)
(named_expression name: (_) @local)
(pattern_list (identifier) @name @variable)
(tuple_pattern (identifier) @name @variable)

(keyword_argument name: (_) @ignore)
(call function: [(identifier) @use.function (attribute attribute: (_) @use.function)])
(decorator (identifier) @use.function)
(class_definition superclasses: (argument_list [(identifier) @use.type (attribute attribute: (_) @use.type)]))
(type [(identifier) @use.type (attribute attribute: (_) @use.type) (binary_operator (identifier) @use.type)])
(generic_type (identifier) @use.type)
(identifier) @use.value

(comment) @comment
(decorator) @preamble
