; grammar: TreeSitterJavascript
; extends: jsx ecmascript
; endings: js jsx mjs cjs

(class_declaration name: (_) @name) @type
(field_definition property: (_) @name value: [(arrow_function) (function_expression)]) @function
(field_definition property: (_) @name) @value
(formal_parameters (identifier) @local)
(class_heritage (identifier) @use.type)
