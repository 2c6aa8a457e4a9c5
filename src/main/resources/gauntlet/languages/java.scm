; grammar: TreeSitterJava
; endings: java
; family: jvm
; separators: . ::
; verbatim: string_literal
; branches: if_statement for_statement while_statement do_statement enhanced_for_statement switch_label:case
; branches: catch_clause ternary_expression binary_expression:&& binary_expression:||
; importing: import\b

(import_declaration (scoped_identifier) @source (asterisk)) @import
(import_declaration (scoped_identifier) @source.named) @import

(class_declaration name: (_) @name) @type
(interface_declaration name: (_) @name) @type
(enum_declaration name: (_) @name) @type
(record_declaration name: (_) @name) @type
(annotation_type_declaration name: (_) @name) @type
(method_declaration name: (_) @name) @function @scope
(constructor_declaration name: (_) @name) @function @scope
(compact_constructor_declaration name: (_) @name) @function @scope
(annotation_type_element_declaration name: (_) @name) @function
(field_declaration (variable_declarator name: (_) @name value: (lambda_expression))) @function
(field_declaration (variable_declarator name: (_) @name)) @value
(constant_declaration (variable_declarator name: (_) @name)) @value
(enum_constant name: (_) @name) @value
(record_declaration (formal_parameters (formal_parameter name: (_) @name) @value))

[(lambda_expression) (static_initializer)] @scope
(variable_declarator name: (_) @local)
(formal_parameter name: (_) @local)
(catch_formal_parameter name: (_) @local)
(enhanced_for_statement name: (_) @local)
(resource name: (_) @local)
(instanceof_expression name: (_) @local)
(lambda_expression parameters: (identifier) @local)
(inferred_parameters (identifier) @local)
(type_pattern (identifier) @local)
(record_pattern_component (identifier) @local)

(package_declaration) @skip
(method_invocation name: (_) @use.function)
(method_reference "::" (identifier) @use.function)
(method_reference . (identifier) @use.function "new")
(object_creation_expression
  type: [
    (type_identifier) @use.function
    (generic_type (type_identifier) @use.function)
    (scoped_type_identifier (type_identifier) @use.function .)])
(marker_annotation name: (identifier) @use.type)
(annotation name: (identifier) @use.type)
(record_pattern (identifier) @use.type)
((type_identifier) @ignore (#eq? @ignore "var"))
(type_identifier) @use.type
(identifier) @use.value

[(line_comment) (block_comment)] @comment
