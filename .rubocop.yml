# Layout and Lint only.
AllCops:
  TargetRubyVersion: 3.1
  DisabledByDefault: true
  NewCops: enable
  SuggestExtensions: false
Layout:
  Enabled: true
Lint:
  Enabled: true
Layout/LineLength:
  Max: 100
