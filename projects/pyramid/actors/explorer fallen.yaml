format: 1
sprite: explorer fallen
mirror: false
rules:
  - name: End the game
    when: {type: timer, ms: 1800}
    do:
      - {type: go, map: game over}
    once: true
