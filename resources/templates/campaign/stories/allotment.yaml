format: 1
sprite: pip
map: allotment
chapters:
  - title: To do
    entries:
      - {text: Gran is by the pumpkin. Ask her what needs doing.}
      - text: "One jar of jam, two neighbours. The Queen brings beehives, and Mr Hopkins brings frogs."
        if:
          - {type: compare, variable: wins}
