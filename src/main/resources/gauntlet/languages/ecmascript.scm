; What JavaScript and TypeScript share. With no endings, this is no language of its own.
; family: ecmascript
; relatives: svelte vue astro
; separators: ?. !. .
; verbatim: string template_string template_literal_type regex jsx_element
; A line break after one of these words ends the statement, which the grammars do not always see.
; exact: \b(?:return|throw|yield|break|continue|async|type|declare|abstract|namespace|module|using)(?=[ \t\r]*(?:$|/[/*]))
; branches: if_statement for_statement while_statement do_statement for_in_statement switch_case catch_clause
; branches: ternary_expression binary_expression:&& binary_expression:|| binary_expression:??
; importing: \s*+(import\b|(export|}|const|let|var|await).*(\bfrom ['"]|require\(|import\()|require\()

(import_statement source: (_) @source) @import
(export_statement source: (_) @source) @import
(variable_declarator
  value: (call_expression function: (identifier) @ignore arguments: (arguments . (string) @source))
  (#eq? @ignore "require")) @import
(call_expression
  function: [(identifier) (import)] @ignore
  arguments: (arguments . (string) @source)
  (#any-of? @ignore "require" "import"))

(function_declaration name: (_) @name) @function @scope
(generator_function_declaration name: (_) @name) @function @scope
(method_definition name: (_) @name) @function @scope
(variable_declarator name: (identifier) @name value: [(arrow_function) (function_expression)]) @function
(function_expression name: (_) @name) @function
(pair key: (_) @name value: [(arrow_function) (function_expression)]) @function
(assignment_expression
  left: (member_expression property: (_) @name)
  right: [(arrow_function) (function_expression)]) @function
(call_expression
  function: [(identifier) @ignore (member_expression object: (identifier) @ignore)]
  arguments: (arguments . [(string) (template_string)] @name [(arrow_function) (function_expression)])
  (#any-of? @ignore "it" "test")) @function
(variable_declarator name: (identifier) @name value: (class)) @type
(variable_declarator name: (identifier) @name) @variable

[(arrow_function) (function_expression) (generator_function)
 (for_statement) (for_in_statement) (catch_clause)] @scope
(arrow_function parameter: (_) @local)
(for_in_statement left: (identifier) @local)
(catch_clause parameter: (identifier) @local)
(shorthand_property_identifier_pattern) @name @variable
(pair_pattern value: (identifier) @name @variable)
(array_pattern (identifier) @name @variable)
(rest_pattern (identifier) @name @variable)
(assignment_pattern left: (identifier) @name @variable)

(pair key: (property_identifier) @ignore)
(call_expression function: [(identifier) @use.function (member_expression property: (_) @use.function)])
(new_expression constructor: [(identifier) @use.function (member_expression property: (_) @use.function)])
[(identifier) (property_identifier) (private_property_identifier) (shorthand_property_identifier)] @use.value

(comment) @comment
(decorator) @preamble
