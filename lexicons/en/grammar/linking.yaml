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
        apart from, aside from]
  concessive-in-front:
    doc: Concedes only at the start of its clause; elsewhere it compares or counts.
    is: [concessive]
    entries:
    - any: [for all, much as, as much as]
  farewell:
    entries:
    - any: [goodbye, good bye, bye, farewell, goodnight, adieu]
  irony-mark:
    doc: A tag that marks its sentence as sarcastic.
    is: [symbol]
    entries:
    - any: ["/s", "#sarcasm", "#sarcastic", "#not", "#irony", "#ironic", "#yeahright", "#saidnooneever", "(!)", "(not)",
        "(sarcasm)", "/S", "/sarcasm", "/sarc", "</sarcasm>", "#sarcastictweet", "#notreally", "#asif"]
  wry-face:
    doc: A face that turns praise sour.
    entries:
    - any: ["🙄", "😒", "🙃", "😑", "-_-"]
  irony-phrase:
    doc: A phrase that marks its sentence as sarcastic.
    entries:
    - any: [yeah right, "yeah, right", said no one ever, said nobody ever]
  irony-tag:
    doc: A phrase that does so only at the end, after a pause.
    entries:
    - any: [as if, my ass, my arse, my foot]
  relishing:
    doc: Says that one takes pleasure in something, and is sarcastic about a nuisance.
    entries:
    - verb: [love, adore, enjoy, relish]
    - any: [glad, thrilled, delighted, fun, nice, great, lovely, "can't wait"]
  nuisance:
    doc: What nobody is glad of, though the word alone shows little feeling.
    entries:
    - verb: [ruin, spoil, waste, wreck, ignore, overcharge, interrupt, leak, malfunction, queue]
    - noun: [traffic, paperwork, bill, queue, delay, outage, roadworks, homework, overtime, spam, migraine, headache,
        puncture, chore]
  exclaimed-praise:
    doc: Praise that people exclaim at bad news.
    entries:
    - any: [great, wonderful, brilliant, perfect, lovely, fantastic, marvellous, marvelous, terrific, super, awesome,
        excellent, fabulous, splendid, nice, yay, hooray, amazing, beautiful, charming, delightful, bravo, well done,
        great job, good job, goody, joy, just what i need, just what i needed, just what i wanted,
        lucky me, nice job]
  stock-irony:
    doc: Praise that is more often ironic than sincere after "oh".
    entries:
    - any: [great, joy, goody, wonderful, brilliant, perfect, terrific, marvellous, marvelous]
  lead-in:
    doc: A word that only opens an exclamation.
    entries:
    - any: [oh, well, just, ah, wow, how, that, gee]
