format: 1
messages:
  banner.level: "LEVEL {level}"
  banner.secret: "SECRET!"
  cast.jackal: The jackal
  cast.mummy: The mummy
  cast.pharaoh: The pharaoh
  cheat.ankh: "Five lives, by the grace of Osiris"
  cheat.midas: "The golden touch! $4000"
  cheat.sesame: "Open, sesame!"
  credits.cast: CAST
  credits.catalan: "The Catalan text was written\nby a language model."
  credits.cheats: "Next time, try typing\nANKH, MIDAS or SESAME."
  credits.made: "Made with Playbench, from data alone.\nOpen it and change anything."
  credits.thanks: "Thanks for playing!"
  death.words: The pyramid has a new tenant.
  ending.diamonds: "and {diamonds} of the 24 diamonds"
  ending.head: "DAYLIGHT!"
  ending.money: "You escape with ${money}"
  found.ankh: "An ankh! It restores a life"
  found.charm: "A scarab! It destroys the next mummy you touch"
  found.diamond: "A diamond! $500"
  found.gold: "Gold! $100"
  found.key: "The key! The door in the north wall is open"
  found.mummy: "Something stirs…"
  hero.explorer: The explorer
  hero.guide: The guide
  hint.flare: "Cornered? {key:jump} throws a flare at a mummy"
  hint.hoard: Not one of these tombs is empty
  hint.tombs: Walk all the way round a tomb to open it
  hint.treasury: "Leave with $4000 and a secret door will open"
  hint.well: "The cursed well raises mummies. Hurry!"
  hud.level: "Level {level} of 6"
  hud.money: "${money}"
  hud.secret: Treasury
  intro.day: Mummies fear nothing. Except beetles.
  intro.dusk: Every lost diamond has an owner.
  intro.night: "Nobody saw them go in. Well, almost nobody."
  logo.motto: Get rich. Get out.
  menu.continue: Continue
  menu.hero: Switch hero
  menu.leave: Give up
  menu.new: New game
  menu.options: Options
  menu.quit: Quit
  menu.resume: Resume
  menu.retry: Try again
  menu.title: Back to the title
  news.dust: "The scarab turns it to dust! $250"
  news.locked: "Locked! The key lies in one of the tombs"
  over.head: GAME OVER
  over.level: "The mummies keep you on level {level}"
  over.loot: "{diamonds} diamonds and ${money}"
  pause.head: PAUSED
  place.1: The Sandstone Hall
  place.2: The Cistern
  place.3: The Hall of Embers
  place.4: The Jade Gallery
  place.5: The Vaults of the Cursed Well
  place.6: "The Pharaoh's Rest"
  place.secret: The Hidden Treasury
  shell.action.action: Flare (2)
  shell.action.back: Back
  shell.action.confirm: Choose
  shell.action.down: Down
  shell.action.jump: Flare
  shell.action.left: Left
  shell.action.right: Right
  shell.action.start: Pause
  shell.action.up: Up
  shell.aspect: Shape
  shell.aspect.square: Square
  shell.audio: Audio
  shell.back: Back
  shell.changed: "{option}: {value}"
  shell.controls: Controls
  shell.family: Shader family
  shell.family.full: Full
  shell.family.light: Light
  shell.filter: Filter
  shell.filter.linear: Linear
  shell.filter.nearest: Nearest
  shell.fullscreen: Fullscreen
  shell.hint: "{confirm}: choose   {back}: back"
  shell.hint_adjust: "← →: change   {back}: back"
  shell.hint_capture: "{back}: cancel"
  shell.hint_key: "{confirm}: change   {clear}: clear"
  shell.info: Frame rate and time
  shell.info.bottom: Bottom
  shell.info.off: "Off"
  shell.info.top: Top
  shell.info_line: "{rate} fps  {time}"
  shell.integer_scale: Integer scale
  shell.keys1: Keyboard
  shell.keys2: "Keyboard, player 2"
  shell.language: Language
  shell.master: Master volume
  shell.menu: Options menu
  shell.music: Music volume
  shell.mute_master: Mute all
  shell.mute_music: Mute music
  shell.mute_sound: Mute sounds
  shell.needs_gl: This computer has no OpenGL 3.3
  shell.off: "Off"
  shell.on: "On"
  shell.options: Options
  shell.pad1: Gamepad
  shell.pad2: "Gamepad, player 2"
  shell.pad_added: "Gamepad {number} connected"
  shell.pad_removed: "Gamepad {number} disconnected"
  shell.pause: Pause
  shell.pause_away: Pause in the background
  shell.paused: Paused
  shell.paused_hint: "{resume}: resume   {menu}: options"
  shell.preset: Shader preset
  shell.preset.crt: CRT
  shell.preset.curved: Curved
  shell.preset.default: Default
  shell.preset.live: Live
  shell.preset.minimal: Minimal
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: Scanlines
  shell.preset.sharp: Sharp
  shell.preset.subtle: Subtle
  shell.press_button: "Press a button… {seconds}"
  shell.press_key: "Press a key… {seconds}"
  shell.quit: Quit game
  shell.quit_again: "Press {button} again to quit"
  shell.quit_sure: Really quit
  shell.reset: Reset to defaults
  shell.resume: Resume
  shell.set_aside: "{file} is damaged or from a newer version. It is kept as {kept}."
  shell.shaders: Shaders
  shell.shell_keys: Shortcut keys
  shell.shell_pad: Shortcut buttons
  shell.sound: Sound volume
  shell.supersampling: Supersampling
  shell.supersampling.1: "Off"
  shell.swapped: "“{action}” is now {button}"
  shell.taken: "{button} is no longer “{action}”"
  shell.unreadable: "{file} cannot be read, so it is left alone: {reason}."
  shell.unwritten: "{file} could not be saved: {reason}."
  shell.video: Video
  shell.vsync: Vsync
  shell.was_reset: Back to the defaults
  shell.zoom: Window zoom
  shell.zoom.0: Auto
  shell.zoom_in: Zoom in
  shell.zoom_out: Zoom out
  story.1: "After forty days of sand, an explorer and her guide reach a pyramid that is on no map."
  story.2: "Its tombs open for whoever walks all the way round them. On each floor, one hides the key."
  story.3: "The dead guard six floors. They say there is a seventh, for those who leave the third with $4000."
  story.skip: "{key:confirm}: go on    {key:back}: skip"
  title.explorer: The explorer takes three flares to each level
  title.guide: "The guide runs faster, but has only one flare"
plurals: {over.loot: {count: "{diamonds}", one: "{diamonds} diamond and ${money}"}}
