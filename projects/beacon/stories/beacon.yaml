format: 1
sprite: relief
speed: 230
map: landing
entrance: shuttle
keepsakes: {table: keepsakes, label: title, description: about}
chapters:
  - title: The light
    entries:
      - {text: Work for the whole crew. What anybody mends is mended for all.}
      - text: "To do: start the dynamo in the works."
        if:
          - {type: compare, variable: power_on, op: "==", value: false}
      - text: "Done: the dynamo is running."
        if:
          - {type: compare, variable: power_on, op: "==", value: true}
      - text: "To do: ice from the ridge, ground in the works, carried up the tower."
        if:
          - {type: compare, variable: lens_set, op: "==", value: false}
      - text: "Done: the tower has a lens."
        if:
          - {type: compare, variable: lens_set, op: "==", value: true}
      - text: "To do: aim the dish on the ridge."
        if:
          - {type: compare, variable: dish_aimed, op: "==", value: false}
      - text: "Done: the dish has found the night mail."
        if:
          - {type: compare, variable: dish_aimed, op: "==", value: true}
      - text: Then throw the switch in the tower.
        if:
          - {type: compare, variable: beacon_lit, op: "==", value: false}
      - text: The beacon is lit.
        if:
          - {type: compare, variable: beacon_lit, op: "==", value: true}
  - title: My badge
    entries:
      - text: "Nobody can do this for me. Learn the three lines of the Rule, and see the Keeper in the dome once the light is on."
      - text: "Moth: shine for whoever comes."
        if:
          - {type: compare, variable: knows_first, op: "==", value: true}
      - text: "Dunmore: mend what you did not break."
        if:
          - {type: compare, variable: knows_second, op: "==", value: true}
      - text: "Isaye: do not wait for thanks."
        if:
          - {type: compare, variable: knows_third, op: "==", value: true}
      - text: I am a keeper. It only remains to sign the log.
        if:
          - {type: has, item: item:badge}
endings:
  - outcome: keeper
    title: Lit. Nothing to report.
    text: The night mail docked four minutes early. Nobody aboard woke up.
    if:
      - {type: compare, variable: signed, op: "==", value: true}
shared: [power_on, lens_set, dish_aimed, beacon_lit]
actions: {keepsakes: keepsakes, journal: journal}
