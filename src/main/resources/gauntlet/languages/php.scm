; grammar: TreeSitterPhp
; endings: php phtml
; family: php
; separators: ?-> -> :: \
; verbatim: string encapsed_string heredoc nowdoc shell_command_expression
; All that is outside the tags is output.
; exact: (?:\A|\?>)(?s:.*?)(?:<\?php|<\?=|\z)
; branches: if_statement for_statement while_statement do_statement else_if_clause foreach_statement case_statement
; branches: match_conditional_expression catch_clause conditional_expression binary_expression:&& binary_expression:||
; branches: binary_expression:?? binary_expression:and binary_expression:or
; importing: \s*+(use|(require|include)(_once)?)\b

(namespace_use_declaration (namespace_name) @source (namespace_use_group)) @import
(namespace_use_declaration (namespace_use_clause . [(name) (qualified_name)] @source.named) @import)
(require_expression [(string) (encapsed_string)] @source)
(require_once_expression [(string) (encapsed_string)] @source)
(include_expression [(string) (encapsed_string)] @source)
(include_once_expression [(string) (encapsed_string)] @source)

(class_declaration name: (_) @name) @type
(interface_declaration name: (_) @name) @type
(trait_declaration name: (_) @name) @type
(enum_declaration name: (_) @name) @type
(function_definition name: (_) @name) @function
(method_declaration name: (_) @name) @function
(const_declaration (const_element . (name) @name)) @value
(property_declaration (property_element name: (variable_name (name) @name))) @value
(property_promotion_parameter name: (variable_name (name) @name)) @value
(enum_case name: (_) @name) @value

(scoped_property_access_expression name: (variable_name (name) @use.value))
(variable_name (name) @ignore)
(namespace_definition name: (_) @skip)
(argument name: (_) @ignore)
(function_call_expression function: [(name) @use.function (qualified_name (name) @use.function)])
(member_call_expression name: (name) @use.function)
(nullsafe_member_call_expression name: (name) @use.function)
(scoped_call_expression name: (name) @use.function)
(object_creation_expression [(name) @use.function (qualified_name (name) @use.function)])
(scoped_call_expression scope: (name) @use.type)
(class_constant_access_expression . (name) @use.type)
(named_type (name) @use.type)
(qualified_name (name) @use.type)
(base_clause (name) @use.type)
(class_interface_clause (name) @use.type)
(use_declaration (name) @use.type)
(attribute (name) @use.type)
(name) @use.value

(comment) @comment
