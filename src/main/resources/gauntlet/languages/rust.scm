; grammar: TreeSitterRust
; endings: rs
; family: rust
; separators: . ::
; verbatim: string_literal raw_string_literal lifetime
; branches: if_expression while_expression for_expression loop_expression match_arm
; branches: binary_expression:&& binary_expression:|| let_chain:&&
; importing: \s*+(pub\S* )?(use\b|mod \w+;)

(use_declaration
  argument: [
    (identifier) @source.named
    (scoped_identifier) @source.named
    (use_as_clause path: (_) @source.named)
    (scoped_use_list path: (_) @source)
    (use_wildcard (_) @source)]) @import
(mod_item name: (_) @source.named !body) @import

(function_item name: (_) @name) @function @scope
(function_signature_item name: (_) @name) @function @scope
(macro_definition name: (_) @name) @function
(struct_item name: (_) @name) @type
(enum_item name: (_) @name) @type
(union_item name: (_) @name) @type
(trait_item name: (_) @name) @type
(type_item name: (_) @name) @type
(associated_type name: (_) @name) @type
(mod_item name: (_) @name) @type
(impl_item
  type: [
    (type_identifier) @name
    (generic_type type: (type_identifier) @name)
    (scoped_type_identifier name: (_) @name)
    (reference_type type: (type_identifier) @name)]) @type
(const_item name: (_) @name) @value
(static_item name: (_) @name) @value
(field_declaration name: (_) @name) @value
(enum_variant name: (_) @name) @value

(closure_expression) @scope
(parameter pattern: (identifier) @local)
(let_declaration pattern: (identifier) @local)
(for_expression pattern: (identifier) @local)
(closure_parameters (identifier) @local)
(tuple_pattern (identifier) @local)
(tuple_struct_pattern "(" (identifier) @local)
(field_pattern name: (shorthand_field_identifier) @local)

[(lifetime) (label)] @skip
(call_expression
  function: [
    (identifier) @use.function
    (field_expression field: (_) @use.function)
    (scoped_identifier name: (_) @use.function)])
(generic_function
  function: [
    (identifier) @use.function
    (field_expression field: (_) @use.function)
    (scoped_identifier name: (_) @use.function)])
(macro_invocation macro: [(identifier) @use.function (scoped_identifier name: (_) @use.function)])
(struct_expression name: (type_identifier) @use.function)
; The arguments of a macro are bare tokens.
(token_tree (identifier) @use.function . (token_tree . "("))
(scoped_identifier path: (identifier) @use.type (#match? @use.type "^[A-Z]"))
(type_identifier) @use.type
[(identifier) (field_identifier)] @use.value

[(line_comment) (block_comment)] @comment
(attribute_item) @preamble
