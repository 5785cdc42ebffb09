from infra.virtual_phone.apps.state import Contact, Deletion, Message, Note
from models.geometry import Point


def test_notes_are_made_edited_and_deleted_with_no_tree(person):
    user = person("notes")
    user.tap("New note")
    user.fill("title", "Price")
    user.fill("body", "¥89\n好😀")
    assert user.apps.tree() is None
    user.tap("Save", "Price", "title")
    user.apps.type_text("s")
    user.tap("Save")
    assert user.state.notes[-1] == Note("Prices", "¥89\n好😀")
    user.apps.long_press(user.reach("Prices"))
    user.tap("Delete")
    assert user.state.deletions == [Deletion("note", "Prices")]
    assert "Prices" not in [note.title for note in user.state.notes]


def test_a_message_is_sent_by_button_enter_or_newline_but_never_empty(person):
    user = person("messages")
    user.tap("Bob")
    user.fill("text", "one")
    user.tap("Send", "Send")
    user.apps.type_text("two")
    user.apps.press("enter")
    user.apps.type_text("three\nfour")
    assert user.state.sent_messages == [Message("Bob", text) for text in ("one", "two", "three")]


def test_a_new_conversation_finds_its_contact_by_number(person):
    user = person("messages")
    user.tap("Start chat")
    user.apps.type_text("13800000014")
    user.fill("text", "Hi\n")
    assert (user.state.sent_messages, user.state.page) == ([Message("Carol", "Hi")], "messages.thread")


def test_the_contact_form_needs_a_name_and_saves_every_control(person):
    user = person("contacts")
    user.tap("Create contact", "Work", "Add to favorites", "Save")
    assert user.state.page == "contacts.form"
    for key, text in {"name": "Dana", "phone": "555", "email": "d@example.com"}.items():
        user.fill(key, text)
    user.tap("Save")
    assert user.state.contacts[-1] == Contact("Dana", "555", "d@example.com", "", "work", favourite=True)


def test_the_keyboard_takes_taps_meant_for_what_it_covers_until_back_closes_it(person):
    user = person("shop.address_edit")
    user.fill("name", "")
    user.tap("Save")
    assert (user.state.top.fields["name"], user.state.address_changes) == (" ", [])
    user.apps.press("back")
    assert not user.apps.window().keyboard
    assert user.state.page == "shop.address_edit"


def test_a_field_scrolled_out_of_sight_keeps_the_focus(person):
    user = person("contacts.form")
    user.apps.rotate(True)
    user.tap("name")
    user.apps.press("back")
    user.scroll(), user.scroll()
    assert user.apps.find("name") is None
    user.apps.type_text("Dana")
    assert user.state.top.fields["name"] == "Dana"


def test_typing_with_no_focus_is_stray(person):
    assert person("settings").apps.type_text("x") is None


def test_the_launcher_has_a_second_page(person):
    user = person()
    assert user.apps.find("Compass") is None
    user.apps.swipe(Point(900, 1000), Point(200, 1000), 0.2)
    user.tap("Compass")
    assert user.apps.window().foreground.package == "com.example.compass"


def test_an_app_resumes_where_it_was_left_unless_it_was_stopped(person):
    user = person("settings.display")
    user.apps.press("home")
    user.apps.launch("com.android.settings")
    assert user.state.page == "settings.display"
    user.apps.force_stop("com.android.settings")
    user.apps.launch("com.android.settings")
    assert user.state.page == "settings.home"
