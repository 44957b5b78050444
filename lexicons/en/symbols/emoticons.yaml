# Western and Japanese emoticons, in the exact case in which they are typed.
classes:
  smiling-emoticons:
    doc: Smiles.
    is: [emoticon]
    kind: happiness
    entries:
    - value: joy 0.48, valence 0.6
      any: [":)", ":-)", "=)", ":]", ":-]", "=]", ":o)", ":^)", ":-}", "=-)", "(:", "(-:", ":->", ":c)"]
    - value: joy 0.62, valence 0.72
      any: [":))", ":-))", "=))", ":D", ":-D", "=D", "=-D", ":oD", ":^D", "^_^", "^^", "^.^", "^-^", "^__^", "^___^",
        "^o^", "^O^", "^u^", "^w^", "^v^", "n_n"]
    - value: joy 0.58, valence 0.7
      any: ["(^_^)", "(^^)", "(^-^)", "(^.^)", "(^o^)", "(^O^)", "(*^_^*)", "(*^^*)", "(*^-^*)", "(*^.^*)", "(^ω^)",
        "(^▽^)", "(^∇^)", "(＾▽＾)", "(＾＾)", "(＾ω＾)", "(⌒▽⌒)", "(◕‿◕)", "(｡◕‿◕｡)", "◕‿◕", "(✿◠‿◠)", "(◠‿◠)", "(•‿•)",
        "(´∀`)", "(´▽`)", "(・∀・)", "(ʘ‿ʘ)", "ʕ•ᴥ•ʔ", "(=^.^=)", "=^.^=", "=^_^=", "(ᵔᴥᵔ)", "(◡‿◡)", "(˶ᵔᵕᵔ˶)"]
    - value: joy 0.55, sadness 0.12, valence 0.6
      any: [":')", ":'-)", ":'D", "=')", "(':"]
    - value: joy 0.4, valence 0.5
      any: [":3", ":-3", "UwU", uwu, "O:)", "O:-)", "0:-)", "B-)", "8-)", "(⌐■_■)"]
  cheering-emoticons:
    doc: Raised arms and shining eyes.
    is: [emoticon]
    kind: excitement
    entries:
    - value: joy 0.7, valence 0.78
      any: ["\\o/", "\\O/", "\\(^o^)/", "\\(^_^)/", "\\(^-^)/", "\\(^^)/", "＼(^o^)／", "ヽ(´▽`)/", "ヽ(^o^)ノ", "ヽ(^。^)ノ",
        "(ﾉ◕ヮ◕)ﾉ", "٩(◕‿◕)۶", "٩(^‿^)۶", "o(^▽^)o", "(^_^)v", "(^^)v", "(^o^)/", "(^_^)/", "(≧▽≦)", "(≧∇≦)", "(≧◡≦)",
        "ᕕ(ᐛ)ᕗ", "*\\o/*"]
    - value: joy 0.45, surprise 0.25, interest 0.15, valence 0.55
      any: ["*_*", "(*_*)", "(★_★)", "(☆▽☆)", "☆_☆", "(✧ω✧)"]
    - value: joy 0.38, valence 0.52
      any: ["\\m/", "(^_^)b", "d(^_^)b", "(•̀ᴗ•́)و"]
  playful-emoticons:
    doc: Laughter, winks and tongues.
    is: [emoticon]
    kind: amusement
    entries:
    - value: joy 0.6, valence 0.6
      any: ["xD", "XD", "x-D", "X-D", "xDD", "XDD"]
    - value: joy 0.42, valence 0.5
      any: [";)", ";-)", ";]", ";-]", ";D", ";-D", ";o)", ";^)", "(;", "(-;", "^_~", "^_-", "(^_~)", "(^_-)", "(^.~)",
        "(^_-)-☆"]
    - value: joy 0.38, valence 0.42
      any: [":P", ":-P", ":p", ":-p", "=P", ";P", ";p", ";-P", ";-p", ":-b", ":Þ", ":þ", ":oP", ":^P", "xP"]
    - value: joy 0.28, valence 0.2
      any: [">:)", ">:-)", ">:D", ">:-D", "}:)", "}:-)", "3:-)", ">;)", ">:P", ">:3", "(¬‿¬)", "¬‿¬"]
  loving-emoticons:
    doc: Hearts, kisses and hugs.
    is: [emoticon]
    kind: love
    entries:
    - value: joy 0.65, valence 0.78
      any: ["<3", "<33", "<333", "♥_♥", "(♥_♥)", "(♡‿♡)", "(♥‿♥)", "(♥ω♥)", "♡_♡", "(´♡‿♡`)", "(*♡∀♡)"]
    - value: joy 0.55, valence 0.68
      any: [":*", ":-*", ";*", ";-*", ":^*", "(^3^)", "^3^", "(˘³˘)", "(づ￣³￣)づ", "(づ｡◕‿‿◕｡)づ", "(っ◕‿◕)っ", "(>^_^)>",
        "<(^_^<)", ">:D<", "@}->--", "@-}--"]
  sad-emoticons:
    doc: Frowns and tears.
    is: [emoticon]
    kind: sadness
    entries:
    - value: sadness 0.58, valence -0.6
      any: [":(", ":-(", "=(", ":-[", ":o(", ":^(", ":-{", ":-<", ":c", ":-c", ":C", "=-(", ")-:", ")':"]
    - value: sadness 0.72, valence -0.7
      any: [":((", ":-((", "=((", ":'(", ":'-(", "='(", ";(", ";-(", ":,(", ":'[", ":'C", ":\"(", "</3", "<\\3"]
    - value: sadness 0.68, valence -0.62
      any: ["T_T", "T-T", "T.T", "TT_TT", "T__T", "T^T", ";_;", ";-;", ";__;", "Q_Q", "Q.Q", "ToT", ";w;", "Y_Y",
        "ಥ_ಥ", "ಥ﹏ಥ", "╥﹏╥", "(T_T)", "(T.T)", "(ToT)", "(T^T)", "(;_;)", "(;-;)", "(ಥ_ಥ)", "(ಥ﹏ಥ)", "(╥_╥)", "(╥﹏╥)",
        "(/_;)", "(ノ_<。)", "(;O;)", "(つ﹏⊂)", "(｡•́︿•̀｡)"]
    - value: sadness 0.4, valence -0.42
      any: ["u_u", "U_U", "v_v", "u.u", "(u_u)", "(._.)", "(´・ω・`)", "(´･_･`)", "(◞‸◟)", "(︶︹︺)", orz, "OTL", "_|￣|○"]
    - value: sadness 0.25, anger 0.15, interest 0.08, valence -0.32
      any: [":/", ":-/", "=/", ":\\", ":-\\", ":-L"]
    - value: sadness 0.12, anger 0.1, valence -0.18
      any: [":|", ":-|", "=|", "._.", ".-."]
  angry-emoticons:
    doc: Scowls, glares and flipped tables.
    is: [emoticon]
    kind: annoyance
    entries:
    - value: anger 0.7, valence -0.68
      any: [">:(", ">:-(", ">:[", ">:-[", ">=(", ">:O", ">:-O", ">:C", ">:c", ":@", ":-@", "D:<", "):<", "X-(", "x-(",
        "(╬ಠ益ಠ)", "(ಠ益ಠ)", "ಠ益ಠ", "(ノಠ益ಠ)ノ", "(╯°□°)╯", "(╯°□°）╯", "┻━┻", "(｀Д´)", "(`Д´)", "ヽ(`Д´)ﾉ", "(`ε´)",
        "(-_-#)", "(>_<#)", "ò_ó", "Ò_Ó", "(ò_ó)", "(ง'̀-'́)ง", "凸(-_-)凸"]
    - value: anger 0.38, disgust 0.2, valence -0.4
      any: ["-_-", "-__-", "-___-", "-.-", "=_=", "=.=", "(-_-)", "(-.-)", "(=_=)", "¬_¬", "¬.¬", "(¬_¬)", ">:/",
        ">:\\", ">:|", "(￣へ￣)"]
    - value: disgust 0.42, anger 0.35, valence -0.48
      any: ["ಠ_ಠ", "(ಠ_ಠ)", "ಠ╭╮ಠ", "(눈_눈)", "눈_눈"]
    - value: anger 0.3, shame 0.22, sadness 0.18, valence -0.38
      any: [">_<", ">.<", ">__<", "(>_<)", "(>.<)", "(><)", "(－‸ლ)"]
    - value: disgust 0.55, valence -0.52
      any: [":-&", ":-###", "X-P", "+o("]
  startled-emoticons:
    doc: Open mouths and wide eyes.
    is: [emoticon]
    kind: surprise
    entries:
    - value: surprise 0.62, valence 0
      any: [":O", ":-O", ":o", ":-o", "=O", ":-0", "O_O", "O.O", "o_o", "o.o", "0_0", "O__O", "(O_O)", "(o_o)",
        "(O.O)", "(⊙_⊙)", "⊙_⊙", "(°o°)", "(°ロ°)", "(゜o゜)", "(ﾟДﾟ)", "(°□°)", "Σ(°△°)", "(⊙o⊙)", "◉_◉", "w(°o°)w"]
    - value: surprise 0.45, interest 0.3, valence -0.08
      any: ["o_O", "O_o", "o.O", "O.o", "o_0", "0_o", "(o_O)", "(O_o)", "(o.O)", "@_@", "(@_@)", "@.@"]
    - value: interest 0.42, valence 0
      any: ["(?_?)", "?_?", "(・・?)", "(・_・?)", "OwO", owo]
    - value: interest 0.1, valence -0.05
      any: ["¯\\_(ツ)_/¯", "¯\\(ツ)/¯", "¯_(ツ)_/¯", "┐(´д`)┌"]
  uneasy-emoticons:
    doc: Dismay and worry.
    is: [emoticon]
    kind: nervousness
    entries:
    - value: fear 0.38, sadness 0.32, surprise 0.22, valence -0.52
      any: ["D-:", "D':", "(>﹏<)", ">﹏<", "(;ﾟДﾟ)", "(((ﾟДﾟ)))", "(ToT)/"]
    - value: fear 0.3, interest 0.18, sadness 0.12, valence -0.32
      any: [":S", ":-S", ":s", ":-s", "(・_・;)", "(°_°)", "(-_-;)", "-_-;", "-_-'", "(⊙﹏⊙)"]
    - value: sadness 0.22, surprise 0.15, valence -0.32
      any: ["x_x", "X_X", "x.x", "X.X", "(x_x)", "(X_X)", "+_+", "(+_+)"]
  blushing-emoticons:
    doc: Blushes and sweat drops.
    is: [emoticon]
    kind: embarrassment
    entries:
    - value: shame 0.48, valence -0.18
      any: [":$", ":-$", ">///<", ">//<", "(>///<)", "o///o", "(〃▽〃)", "(*/ω＼*)", "(/ω＼)", "(#^.^#)", ":\">"]
    - value: shame 0.32, joy 0.2, valence 0.05
      any: ["^^;", "^_^;", "^^'", "^_^'", "(^_^;)", "(^^;)", "(^^ゞ", "(;^_^)"]
    - value: shame 0.2, fear 0.1, valence -0.15
      any: [">_>", "<_<", ">.>", "<.<", ":-X", ":-x", ":-#"]
    - value: guilt 0.45, shame 0.15, valence -0.2
      any: ["m(__)m", "m(._.)m", "<(__)>"]
