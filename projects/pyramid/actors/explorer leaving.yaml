format: 1
sprite: explorer leaving
mirror: false
rules:
  - name: Let the map go on
    when: {type: timer, ms: 800}
    do:
      - {type: set, variable: escaped, value: true}
    once: true
