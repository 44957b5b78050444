# Words that tie clauses and sentences together.
classes:
  contrastive:
    doc: What follows it outweighs what went before.
    entries:
    - any: [but, however, nevertheless, nonetheless, even so, all the same, on the other hand, that said, then again,
        unfortunately, sadly, luckily, fortunately, thankfully, instead]
      function: [yet]
  concessive:
    doc: Opens a clause or phrase that is granted and set aside.
    entries:
    - any: [although, though, even though, even if, despite, in spite of, notwithstanding, albeit, whereas, regardless of,
        apart from, aside from, for all, much as, as much as]
  farewell:
    entries:
    - any: [goodbye, good bye, bye, farewell, goodnight, adieu]
  irony-mark:
    doc: A tag that marks its sentence as sarcastic.
    is: [symbol]
    entries:
    - any: ["/s", "#sarcasm", "#sarcastic", "#not", "#irony", "#ironic", "#yeahright", "#saidnooneever", "(!)", "(not)",
        "(sarcasm)"]
  wry-face:
    doc: A face that turns praise sour.
    entries:
    - any: ["🙄", "😒", "🙃", "😑", "-_-"]
  irony-phrase:
    doc: A phrase that marks its sentence as sarcastic.
    entries:
    - any: [yeah right, "yeah, right", said no one ever, said nobody ever, as if, for nothing, my ass, my arse, my foot]
  exclaimed-praise:
    doc: Praise that people exclaim at bad news.
    entries:
    - any: [great, wonderful, brilliant, perfect, lovely, fantastic, marvellous, marvelous, terrific, super, awesome,
        excellent, fabulous, splendid, nice, yay, hooray, amazing, beautiful, charming, delightful, bravo, well done,
        great job, good job, goody, joy, just what i need, just what i needed, just what i wanted]
  lead-in:
    doc: A word that only opens an exclamation.
    entries:
    - any: [oh, well, just, ah, wow, how, that, gee]
