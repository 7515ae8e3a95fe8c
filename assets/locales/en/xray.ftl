# X-ray.

xray = X-ray
menus-control-xray = X-ray
xray-tick = Tick
xray-lesson = Read the lesson
xray-resume = Play on
xray-stop = Stop
xray-step-back = Back a tick
xray-step-tick = Step tick
xray-step-system = Step system
xray-entities = Entities
xray-systems = Systems
xray-details = Details
xray-filter = Filter
xray-tables = Tables
xray-state = Plain state
xray-touches = touches #{ $number }
xray-pick = Pick a thing on the board or in the list, or pick a system.
xray-gone = That entity is not in the world at this moment.
xray-no-match = No entity passes the filter.
xray-filter-help = Press a component once for With, and again for Without.
xray-clear = Clear
xray-no-data = no data
xray-bytes = { $count } B
xray-changed = changed
xray-unchanged = unchanged
xray-written = written
xray-read = read
xray-writes = Writes
xray-reads = Reads
xray-has-commands = May spawn, despawn, add or remove
xray-on = On
xray-off = Off
xray-source = Source
xray-chapter = Chapter
xray-less = Less
xray-more = More
xray-previous = Previous
xray-next = Next
xray-rows = { $count ->
    [one] 1 entity
   *[other] { $count } entities
}
xray-archetypes = { $count ->
    [one] 1 archetype
   *[other] { $count } archetypes
}
xray-left-out = and { $count } more
xray-value = A new value
xray-refused = That field cannot hold that value. None goes past { $limit }
xray-at-end = The game has ended here. Step back to see how
xray-not-offered = X-ray is not offered in a match or a ranked run
xray-looked-ahead = You have seen what comes next, so this run sets no best
results-looked-ahead = X-ray showed what was coming, so it sets no best
xray-no-book = The book is not beside the program. In a checkout, ./play book builds it
xray-no-browser = The book could not be opened: { $cause }
