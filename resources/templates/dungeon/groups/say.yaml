format: 1
parameters:
  - {name: words, holds: text, start: ""}
do:
  - {type: set, variable: message, value: {type: parameter, parameter: words}}
  - {type: open, screen: message}
