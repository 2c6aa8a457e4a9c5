; grammar: TreeSitterCpp
; extends: c
; A header may be C or C++, and this grammar reads both.
; endings: cpp cc cxx h hpp hh hxx
; separators: . -> ::
; branches: for_range_loop catch_clause binary_expression:and binary_expression:or

(using_declaration (qualified_identifier) @source.named) @import

(class_specifier name: (type_identifier) @name body: (_)) @type
(namespace_definition name: (_) @name) @type
(alias_declaration name: (_) @name) @type
(concept_definition name: (_) @name) @type
(function_definition
  declarator: [
    (function_declarator
      declarator: [
        (field_identifier) @name (destructor_name) @name (operator_name) @name
        (qualified_identifier
          name: [
            (identifier) @name (destructor_name) @name (operator_name) @name
            (qualified_identifier name: (identifier) @name)])])
    (_ (function_declarator
      declarator: [
        (identifier) @name (field_identifier) @name (operator_name) @name
        (qualified_identifier name: [(identifier) (operator_name)] @name)]))]) @function
(function_declarator declarator: (field_identifier) @name) @function
(reference_declarator (field_identifier) @name) @value
(reference_declarator (identifier) @name) @variable

(lambda_expression) @scope
(optional_parameter_declaration declarator: (identifier) @local)
(for_range_loop declarator: (identifier) @local)
(structured_binding_declarator (identifier) @local)

(call_expression
  function: (qualified_identifier
    name: [(identifier) @use.function (qualified_identifier name: (identifier) @use.function)]))
(template_function name: (_) @use.function)
(template_method name: (_) @use.function)
(new_expression type: (type_identifier) @use.function)
(namespace_identifier) @use.type

(template_parameter_list) @preamble
