format: 1
tempo: 138
bars: 8
volume: 35
voices:
  - type: tone
    name: Lead
    notes:
      - E5:3 E5:3 G5:2 B5:4 A5:2 G5:2
      - E5:3 E5:3 G5:2 C6:4 B5:2 G5:2
      - "F#5:3 F#5:3 A5:2 D6:4 A5:2 F#5:2"
      - "B5:6 A5:2 F#5:4 D#5:4"
      - E4:2 G4:2 B4:2 E5:6
      - E4:2 G4:2 C5:2 E5:6
      - "F#4:2 A4:2 D5:2 F#5:6"
      - "D#5:4 F#5:4 B4:8"
  - type: tone
    name: Bass
    wave: triangle
    volume: 70
    sustain: 90
    notes:
      - E2:2 E2 E3 E2:2 E2 E3 E2:2 E2 E3 E2:2 E2 E3
      - C2:2 C2 C3 C2:2 C2 C3 C2:2 C2 C3 C2:2 C2 C3
      - D2:2 D2 D3 D2:2 D2 D3 D2:2 D2 D3 D2:2 D2 D3
      - B2:2 B2 B3 B2:2 B2 B3 B2:2 B2 B3 B2:2 B2 B3
      - E2:2 E2 E3 E2:2 E2 E3 E2:2 E2 E3 E2:2 E2 E3
      - C2:2 C2 C3 C2:2 C2 C3 C2:2 C2 C3 C2:2 C2 C3
      - D2:2 D2 D3 D2:2 D2 D3 D2:2 D2 D3 D2:2 D2 D3
      - B2:2 B2 B3 B2:2 B2 B3 B2:2 B2 B3 B2:2 B2 B3
  - type: drums
    notes:
      - kick - hat - kick+snare - hat - kick - hat - kick+snare - hat
      - kick - hat - kick+snare - hat - kick - hat - kick+snare - hat
      - kick - hat - kick+snare - hat - kick - hat - kick+snare - hat
      - kick - hat - kick+snare - hat - kick - hat - kick+snare - hat
      - kick - hat - kick+snare - hat - kick - hat - kick+snare - hat
      - kick - hat - kick+snare - hat - kick - hat - kick+snare - hat
      - kick - hat - kick+snare - hat - kick - hat - kick+snare - hat
      - kick - hat - kick+snare - hat - kick - hat - kick+snare - hat
