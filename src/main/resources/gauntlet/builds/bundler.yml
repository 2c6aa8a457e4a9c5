markers: [Gemfile]
manifests: [Gemfile, Gemfile.lock, "*.gemspec"]
unresolved: 'Bundler::(GemNotFound|GitError)|Could not find .* in |is not yet checked out'
tool: {run: BUNDLE_PATH=vendor/bundle bundle}
install:
  - {run: 'BUNDLE_FROZEN=true {tool} install', file: Gemfile.lock}
  - {run: '{tool} install'}
lint: {run: '{tool} exec rubocop', file: .rubocop.yml}
test:
  - {run: '{tool} exec rspec', file: [.rspec, spec]}
  - {run: '{tool} exec rake test', file: Rakefile}
