format: 1
sprite: juno
map: green
entrance: start
keepsakes: {table: keepsakes, label: title, description: about}
chapters:
  - title: The first pear
    entries:
      - {text: The pears are ripe in the orchard.}
      - text: Mab has mislaid the key. Wim may know.
        if:
          - {type: compare, variable: asked, op: "==", value: true}
      - text: It is in the chest.
        if:
          - {type: compare, variable: told, op: "==", value: true}
endings:
  - {outcome: picked, title: The first pear, text: It was worth the walk.}
actions: {keepsakes: keepsakes, journal: journal}
