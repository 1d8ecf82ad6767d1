format: 1
sprite: smoke
rules:
  - name: Fade
    when: {type: timer, ms: 380}
    do:
      - {type: remove}
    once: true
