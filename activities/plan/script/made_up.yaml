# What `set` with `random` chooses from.
city: [Lisbon, Nairobi, Osaka, Toronto, Lima, Krakow, Chengdu, Perth, Leeds, Porto, Dakar, Hanoi]
country: [Portugal, Kenya, Japan, Canada, Peru, Poland, China, Australia, Ireland, Norway, Senegal, Vietnam]
colour: [red, orange, yellow, green, teal, blue, violet, pink, brown, grey, black, white]
