; grammar: TreeSitterTypescript
; extends: ecmascript
; endings: ts mts cts

(import_require_clause source: (_) @source) @import

(class_declaration name: (_) @name) @type
(abstract_class_declaration name: (_) @name) @type
(interface_declaration name: (_) @name) @type
(type_alias_declaration name: (_) @name) @type
(enum_declaration name: (_) @name) @type
(internal_module name: (_) @name) @type
(module name: (_) @name) @type
(function_signature name: (_) @name) @function @scope
(method_signature name: (_) @name) @function @scope
(abstract_method_signature name: (_) @name) @function @scope
(public_field_definition name: (_) @name value: [(arrow_function) (function_expression)]) @function
(public_field_definition name: (_) @name) @value
(interface_body (property_signature name: (_) @name) @value)
(type_alias_declaration value: (object_type (property_signature name: (_) @name) @value))
(enum_body (property_identifier) @name @value)
(enum_assignment name: (_) @name) @value
(required_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @name) @value

(function_type) @scope
(required_parameter pattern: (identifier) @local)
(optional_parameter pattern: (identifier) @local)
(property_signature name: (_) @ignore)

(extends_clause value: (identifier) @use.type)
(type_identifier) @use.type
