format: 1
tempo: 156
volume: 45
voices:
  - type: tone
    name: Lead
    notes:
      - "D5:2 -:2 D5:2 F5:2 G#5:4 G5:2 F5:2"
      - "D5:2 -:2 D5:2 F5:2 C5:4 C#5:4"
      - "D5:2 -:2 D5:2 F5:2 A5:4 A#5:2 A5:2"
      - "G5:4 F5:4 E5:4 C#5:4"
  - type: tone
    name: Bass
    wave: triangle
    volume: 70
    sustain: 90
    notes:
      - D2:2 D3:2 D2:2 D3:2 D2:2 D3:2 D2:2 D3:2
      - "A#2:2 A#3:2 A#2:2 A#3:2 A#2:2 A#3:2 A#2:2 A#3:2"
      - D2:2 D3:2 D2:2 D3:2 D2:2 D3:2 D2:2 D3:2
      - A2:2 A3:2 A2:2 A3:2 A2:2 A3:2 A2:2 A3:2
  - type: drums
    notes:
      - kick - hat - snare - hat - kick - hat - snare - hat
      - kick - hat - snare - hat - kick - hat - snare - hat
      - kick - hat - snare - hat - kick - hat - snare - hat
      - kick - hat - snare - hat - kick - hat - snare - hat
