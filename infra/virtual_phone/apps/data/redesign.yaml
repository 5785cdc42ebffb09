# The choices that move on to their next option with each redesign.

# Renamed
- setting.dark_mode
- setting.battery_saver
- setting.do_not_disturb
- shop.add_to_cart
- shop.buy_now
- notes.new
- messages.new
- contacts.save

# Moved within their page
- order.display
- order.product_buttons

# Moved to another section
- home.auto_rotate
- home.haptics
