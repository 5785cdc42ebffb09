(() => {
  // What the phone asks of a page. It leaves nothing behind there, and reaches into frames of the same origin.
  const OPERABLE = "a[href], button, input, select, option, textarea, label, summary, [onclick], [contenteditable]";
  const IN_PARTS = ["date", "time", "datetime-local", "month", "week"];
  const NO_TEXT = ["button", "checkbox", "color", "file", "image", "radio", "range", "reset", "submit"];

  function under(x, y, root = document) {
    const element = root.elementFromPoint(x, y);
    if (element?.contentDocument) {
      const frame = element.getBoundingClientRect();
      return under(x - frame.left - element.clientLeft, y - frame.top - element.clientTop, element.contentDocument);
    }
    return element?.shadowRoot && element.shadowRoot !== root ? under(x, y, element.shadowRoot) : element;
  }

  function focused(root = document) {
    const element = root.activeElement, inner = element?.contentDocument ?? element?.shadowRoot;
    return inner ? focused(inner) : element;
  }

  function field() {
    const element = focused();
    if (!element || element.readOnly) return null;
    const takesText = element.localName === "input" ? !NO_TEXT.includes(element.type) : element.localName === "textarea";
    // A frame of another origin cannot be looked into, so its field is taken on trust.
    return takesText || element.isContentEditable || element.localName === "iframe" ? element : null;
  }

  function dropDown(x, y) {
    const select = under(x, y)?.closest("select");
    return select && !select.disabled && !select.multiple && select.size <= 1 ? select : null;
  }

  const offered = (select) => [...select.options].filter((option) => !option.hidden && !option.matches(":disabled"));
  const name = (element) => element ? element.localName + (element.id ? `#${element.id}` : "") : null;

  return {
    focus: () => name(focused()),
    field: () => name(field()),
    isInParts: () => IN_PARTS.includes(field()?.type),

    control(x, y) {
      const element = under(x, y), control = element?.closest(OPERABLE);
      if (control) return control.disabled ? null : name(control);
      return element && getComputedStyle(element).cursor === "pointer" ? name(element) : null;
    },

    options(x, y) {
      const select = dropDown(x, y);
      select?.focus({ preventScroll: true });
      return select && offered(select).map((option) => [option.label, option.selected]);
    },

    choose(index) {
      const select = focused(), option = select?.localName === "select" && offered(select)[index];
      if (!option) return null;
      if (!option.selected) {
        option.selected = true;
        for (const kind of ["input", "change"]) select.dispatchEvent(new Event(kind, { bubbles: true }));
      }
      return name(select);
    },

    // Whether the field has text, which is then selected. One in parts, as for a date, is emptied and starts anew.
    selectAll() {
      const element = field();
      if (IN_PARTS.includes(element.type)) {
        element.value = "";
        element.blur();
        element.focus();
        return false;
      }
      element.ownerDocument.execCommand("selectAll");
      return element.value !== "";
    },
  };
})()
