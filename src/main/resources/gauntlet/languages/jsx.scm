; JSX, for the grammars that have it. With no endings, this is no language of its own.

(jsx_opening_element name: (identifier) @ignore (#match? @ignore "^[a-z]"))
(jsx_self_closing_element name: (identifier) @ignore (#match? @ignore "^[a-z]"))
(jsx_opening_element name: [(identifier) @use.function (member_expression property: (_) @use.function)])
(jsx_self_closing_element name: [(identifier) @use.function (member_expression property: (_) @use.function)])
(jsx_closing_element) @skip
(jsx_attribute (property_identifier) @ignore)
