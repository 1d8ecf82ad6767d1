format: 1
tiles: {A3: {collision: solid}, B3: {collision: solid}, C3: {collision: solid}}
