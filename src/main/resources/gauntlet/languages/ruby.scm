; grammar: TreeSitterRuby
; endings: rb rake gemspec ru
; family: ruby
; relatives: erb haml slim jbuilder
; separators: &. . ::
; verbatim: string heredoc_body regex subshell delimited_symbol string_array symbol_array
; A space before a bracket changes what is called with what, and all after __END__ is data.
; exact: (?<=[\w?!])[(\[]|^__END__(?s:.*)
; The scanner's state overflows with a long heredoc name, or with many heredocs and strings open at
; once: so count the interpolations and the heredocs that could leave another one open.
; refused: 1 <<[-~]?(?:[\w\P{ASCII}]{27}|"[^"]{27}|'[^']{27}|`[^`]{27})
; refused: 28 #\{(?!(?:\w++\??|[ .,:@()\[\]&|+*=!>-]|"[^"#\\\n]*+"|'[^'\\\n]*+'){0,60}+\})|<<(?=[-~]?[\w"'`\P{ASCII}])(?![-~]?(?:\w++|'\w++'|"\w++")[\w .,:()\r]*+$)
; branches: if elsif unless while until for when in_clause rescue conditional if_modifier unless_modifier
; branches: while_modifier until_modifier rescue_modifier binary:&& binary:|| binary:and binary:or
; importing: \s*+(require|require_relative|load)\b

(call
  method: (identifier) @ignore
  arguments: (argument_list . (string) @source)
  (#any-of? @ignore "require" "require_relative" "load"))

(class name: [(constant) @name (scope_resolution name: (_) @name)]) @type
(module name: [(constant) @name (scope_resolution name: (_) @name)]) @type
(method name: (_) @name) @function @scope
(singleton_method name: (_) @name) @function @scope
(alias name: (_) @name) @function
(assignment left: (constant) @name) @value
(call
  !receiver
  method: (identifier) @ignore
  arguments: (argument_list . [(simple_symbol) (string)] @name)
  (#any-of? @ignore "scope" "define_method" "alias_method" "it" "test" "specify" "scenario")) @function
(call
  !receiver
  method: (identifier) @ignore
  arguments: (argument_list (simple_symbol) @name)
  (#match? @ignore "^(?:[cm]?attr_(?:reader|writer|accessor)|belongs_to|has_(?:one|many|and_belongs_to_many))$")) @value

[(block) (do_block) (lambda)] @scope
(assignment left: (identifier) @local)
(operator_assignment left: (identifier) @local)
(left_assignment_list (identifier) @local)
(method_parameters (identifier) @local)
(block_parameters (identifier) @local)
(lambda_parameters (identifier) @local)
(destructured_parameter (identifier) @local)
(optional_parameter name: (_) @local)
(keyword_parameter name: (_) @local)
(splat_parameter name: (_) @local)
(hash_splat_parameter name: (_) @local)
(block_parameter name: (_) @local)
(exception_variable (identifier) @local)

(call
  receiver: [(constant) @use.function (scope_resolution name: (_) @use.function)]
  method: (identifier) @ignore
  (#eq? @ignore "new"))
(call method: (identifier) @use.function)
(block_argument (simple_symbol) @use.function)
((constant) @use.type (#match? @use.type "[a-z]"))
[(identifier) (constant)] @use.value
; Callbacks and validations name their methods by symbol.
(argument_list (simple_symbol) @use.value)

(comment) @comment
