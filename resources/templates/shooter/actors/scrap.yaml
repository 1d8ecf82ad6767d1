format: 1
sprite: scrap
parts:
  - {type: pickup, variable: scrap, sound: scrap}
  - {type: chase, speed: 120, range: 48}
states:
  - {name: lying}
  - name: swept up
    parts:
      - {type: chase, speed: 260}
