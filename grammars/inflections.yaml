doc: How forms and lemmas are related where the parser does not know a word, and in `affect-rules lookup`.

# Each ending, with what may stand in its place in the lemma. A consonant may be doubled before it.
endings:
  noun: {s: [""], es: [""], ies: ["y"], ves: [f, fe]}
  verb: {s: [""], es: [""], ies: ["y"], ed: ["", e], ied: ["y"], ing: ["", e], ying: [ie], cked: [c], cking: [c]}
  adj: {er: ["", e], est: ["", e], ier: ["y"], iest: ["y"]}

irregular:
  noun: {child: [children], crisis: [crises], foot: [feet], man: [men], mouse: [mice], tooth: [teeth], woman: [women]}
  adj: {bad: [worse, worst], good: [better, best], far: [further, furthest]}
  verb: {
    be: [am, is, are, was, were, been], bear: [borne], beat: [beaten], become: [became], begin: [began, begun],
    bend: [bent], bite: [bit, bitten], bleed: [bled], blow: [blew, blown], break: [broke, broken], bring: [brought],
    build: [built], burn: [burnt], buy: [bought], catch: [caught], choose: [chose, chosen], cling: [clung],
    come: [came], creep: [crept], deal: [dealt], dig: [dug], do: [does, did, done], draw: [drew, drawn],
    dream: [dreamt], drink: [drank, drunk], drive: [drove, driven], eat: [ate, eaten], fall: [fell, fallen],
    feed: [fed], feel: [felt], fight: [fought], find: [found], flee: [fled], fly: [flew, flown],
    forbid: [forbade, forbidden], forget: [forgot, forgotten], forgive: [forgave, forgiven],
    forsake: [forsook, forsaken], freeze: [froze, frozen], get: [got, gotten], give: [gave, given],
    go: [goes, went, gone], grow: [grew, grown], hang: [hung], have: [has, had], hear: [heard],
    hide: [hid, hidden], hold: [held], keep: [kept], know: [knew, known], lay: [laid], lead: [led], leap: [leapt],
    leave: [left], light: [lit], lose: [lost], make: [made], mean: [meant], meet: [met], mislead: [misled],
    overcome: [overcame], pay: [paid], ride: [rode, ridden], ring: [rang, rung], rise: [rose, risen], run: [ran],
    say: [said], see: [saw, seen], seek: [sought], sell: [sold], send: [sent], shake: [shook, shaken],
    shine: [shone], shoot: [shot], shrink: [shrank, shrunk], sing: [sang, sung], sink: [sank, sunk], sit: [sat],
    slay: [slew, slain], sleep: [slept], speak: [spoke, spoken], spend: [spent], spit: [spat], spoil: [spoilt],
    stand: [stood], steal: [stole, stolen], stick: [stuck], sting: [stung], stink: [stank, stunk],
    strike: [struck, stricken], swear: [swore, sworn], sweep: [swept], swell: [swollen], take: [took, taken],
    teach: [taught], tear: [tore, torn], tell: [told], think: [thought], throw: [threw, thrown],
    understand: [understood], wake: [woke, woken], wear: [wore, worn], weep: [wept], win: [won],
    wring: [wrung], write: [wrote, written]}
