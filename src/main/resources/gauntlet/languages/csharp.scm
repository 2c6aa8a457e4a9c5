; grammar: TreeSitterCSharp
; endings: cs
; family: dotnet
; relatives: razor cshtml
; separators: ?. !. . ::
; verbatim: string_literal raw_string_literal interpolated_string_expression character_literal
; exact: ^[ \t]*+#.*
; branches: if_statement for_statement while_statement do_statement foreach_statement switch_section:case switch_expression_arm
; branches: catch_clause conditional_expression binary_expression:&& binary_expression:|| binary_expression:??
; importing: \s*+(global )?using [\w .=]+;

(using_directive [(identifier) (qualified_name)] @source .) @import

(class_declaration name: (_) @name) @type
(struct_declaration name: (_) @name) @type
(interface_declaration name: (_) @name) @type
(enum_declaration name: (_) @name) @type
(record_declaration name: (_) @name) @type
(delegate_declaration name: (_) @name) @type @scope
(method_declaration name: (_) @name) @function @scope
(constructor_declaration name: (_) @name) @function @scope
(local_function_statement name: (_) @name) @function @scope
(operator_declaration "operator" @name) @function @scope
(indexer_declaration "this" @name) @function @scope
(property_declaration name: (_) @name) @value @scope
(event_declaration name: (_) @name) @value @scope
(field_declaration (variable_declaration (variable_declarator name: (_) @name))) @value
(event_field_declaration (variable_declaration (variable_declarator name: (_) @name))) @value
(enum_member_declaration name: (_) @name) @value
(record_declaration (parameter_list (parameter name: (_) @name) @value))

(lambda_expression) @scope
(variable_declarator name: (_) @local)
(parameter name: (_) @local)
(implicit_parameter) @local
(foreach_statement left: (identifier) @local)
(catch_declaration name: (_) @local)
(declaration_expression name: (_) @local)
(declaration_pattern name: (_) @local)

(namespace_declaration name: (_) @skip)
(file_scoped_namespace_declaration name: (_) @skip)
(invocation_expression
  function: [
    (identifier) @use.function
    (generic_name (identifier) @use.function)
    (member_access_expression name: [(identifier) @use.function (generic_name (identifier) @use.function)])
    (conditional_access_expression (member_binding_expression name: (identifier) @use.function))])
(object_creation_expression
  type: [
    (identifier) @use.function
    (generic_name (identifier) @use.function)
    (qualified_name name: (identifier) @use.function)])
(base_list (identifier) @use.type)
(generic_name (identifier) @use.type)
(type_argument_list (identifier) @use.type)
(qualified_name name: (identifier) @use.type)
(attribute name: (identifier) @use.type)
(method_declaration returns: (identifier) @use.type)
(variable_declaration type: (identifier) @use.type)
(parameter type: (identifier) @use.type)
(property_declaration type: (identifier) @use.type)
(nullable_type type: (identifier) @use.type)
(array_type type: (identifier) @use.type)
(identifier) @use.value

(comment) @comment
