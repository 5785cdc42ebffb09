"""What the activities on one phone's queue are made from."""

from activities.phone import Phone
from activities.recognize.observer import Observer
from activities.station import Station


class OnPhone:
    def __init__(self, station: Station, phone: Phone, observer: Observer) -> None:
        self._station = station
        self._phone = phone
        self._observer = observer
