"""Rooms and their members."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QPlainTextEdit, QTreeWidgetItem, QWidget

from engine.core.data import Record
from engine.rooms.protocol import MOST_MEMBERS
from workbench.panels.publish.desk import Desk, table
from workbench.widgets import theme
from workbench.widgets.basics import ask, column, holder, label, push_button, row
from workbench.widgets.dialogs import Dialog, ask_name

_IDS = Qt.ItemDataRole.UserRole


def _title(release: Record) -> str:
    return f"{release['name']} {release['version']}"


def _choice(releases: list[Record]) -> QComboBox:
    box = QComboBox()
    for each in releases:
        box.addItem(_title(each), each["sha256"])
    return box


def _changes(report: Record) -> str:
    """A dry run's report, in words."""
    parties = [report | {"name": "The room"}, *report["players"]]
    lines = [
        f"{each['name']}: {said}" for each in parties for said in (each["problem"], *each["changes"]) if said
    ]
    return "\n".join(lines) or "Nothing that the players have done changes."


class RoomsPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._shown = desk, object()
        self.tree, self._hint = table("Room or member", "Plays", "State"), label(role="dim", wrap=True)
        self.tree.currentItemChanged.connect(self._enable)
        self._new = push_button("New room…", self._make_room, "plus")
        self._invite = push_button("Invite…", self._add_member, "account-plus-outline")
        self._relink = push_button("New link", self._link_again, "link-variant")
        self._move = push_button("Move to a newer release…", self._plan_move, "update")
        self._remove = push_button("Remove…", self._remove_chosen, "delete-outline")
        self.link, self._whose = QLineEdit(), label(wrap=True)
        self.link.setReadOnly(True)
        copy = push_button("Copy", self._copy, "content-copy")
        self._invitation = holder(column(self._whose, row(self.link, copy)))
        self._invitation.hide()
        buttons = row(self._new, self._invite, self._relink, self._move, None, self._remove)
        self.setLayout(
            column(buttons, self._hint, self.tree, self._invitation, gap=0.6, margin=0.8, grow=self.tree)
        )
        desk.changed.connect(self._refresh)
        self._refresh()

    def _chosen(self) -> tuple[Record, Record]:
        """A room and a member, either of which may be empty."""
        item = self.tree.currentItem()
        room, member = item.data(0, _IDS) if item else ("", "")
        return (
            next((each for each in self._desk.rooms if each["id"] == room), {}),
            next((each for each in self._desk.members if each["id"] == member), {}),
        )

    def _newer(self, room: Record) -> list[Record]:
        """The other releases of its game. Which of them are newer is for the service to say."""
        game = self._desk.release(room["release"])["id"]
        return [
            each for each in self._desk.releases if each["id"] == game and each["sha256"] != room["release"]
        ]

    def _enable(self) -> None:
        ready, (room, member) = self._desk.ready, self._chosen()
        self._new.setEnabled(ready and bool(self._desk.releases))
        self._invite.setEnabled(ready and bool(room) and len(room["members"]) < MOST_MEMBERS)
        self._relink.setEnabled(ready and bool(member))
        self._move.setEnabled(ready and bool(room and self._newer(room)))
        self._remove.setEnabled(ready and bool(room or member))

    def _refresh(self, chosen: str = "") -> None:
        desk = self._desk
        if chosen or self._shown is not desk.rooms:
            self._shown, item = desk.rooms, self.tree.currentItem()
            self._fill([chosen, ""] if chosen else list(item.data(0, _IDS)) if item else [])
        hint = "Make a room, and invite its players." if desk.releases else "Publish a release first."
        self._hint.setText(hint if desk.connected else "Connect to a service to see its rooms.")
        self._hint.setVisible(not desk.rooms)
        if not desk.connected:
            self._invitation.hide()
        self._enable()

    def _fill(self, chosen: list[str]) -> None:
        desk, tree = self._desk, self.tree
        signed_in = {each["id"] for each in desk.members if each["signed_in"]}
        seated = {each["id"] for room in desk.rooms for each in room["members"]}
        groups = [
            (
                room,
                [
                    room["name"],
                    _title(desk.release(room["release"])),
                    f"{len(room['members'])} of {MOST_MEMBERS} seats",
                ],
            )
            for room in desk.rooms
        ]
        if others := [each for each in desk.members if each["id"] not in seated]:
            groups.append(({"id": "", "members": others}, ["In no room"]))
        tree.clear()
        for room, texts in groups:
            items = {"": (top := QTreeWidgetItem(tree, texts))}
            for each in room["members"]:
                state = "Signed in" if each["id"] in signed_in else "Not signed in"
                items[each["id"]] = QTreeWidgetItem(top, [each["name"], "", state])
            for member, item in items.items():
                item.setIcon(0, theme.icon("account-outline" if member else "door-open", theme.DIM))
                item.setData(0, _IDS, [room["id"], member])
                if chosen == [room["id"], member] or not tree.currentItem():
                    tree.setCurrentItem(item)
        tree.expandAll()
        for number in range(2):
            tree.setColumnWidth(number, theme.em(20))

    def _make_room(self) -> None:
        form, name, release = QFormLayout(), QLineEdit(), _choice(self._desk.releases)
        story = QLineEdit()
        story.setPlaceholderText("Only if the game has several")
        for title, field in (("Name", name), ("Release", release), ("Story", story)):
            form.addRow(title, field)
        if Dialog(self, "New room", form, "Create").accepts():
            body = {"name": name.text(), "release": release.currentData(), "story": story.text().strip()}
            self._desk.do(
                "Making the room", lambda owner, _: owner.call("POST", "/rooms", body)["id"], self._refresh
            )

    def _add_member(self) -> None:
        room = self._chosen()[0]
        if name := ask_name(
            self, "Invite a player", "Player", lambda text: None if text else "Give a name.", "Invite"
        ):
            self._desk.do("Inviting", lambda owner, _: owner.invite(room["id"], name), self._show_link)

    def _link_again(self) -> None:
        path = f"/members/{self._chosen()[1]['id']}/invites"
        self._desk.do("Making a link", lambda owner, _: owner.call("POST", path), self._show_link)

    def _show_link(self, member: Record) -> None:
        self._whose.setText(f"Send this to {member['name']} alone. It works once, and is not shown again.")
        self.link.setText(member["link"])
        self.link.setCursorPosition(0)
        self._invitation.show()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.link.text())
        self._desk.errands.say("The link is copied.")

    def _remove_chosen(self) -> None:
        room, member = self._chosen()
        path, name = (
            (f"/members/{member['id']}", member["name"]) if member else (f"/rooms/{room['id']}", room["name"])
        )
        loss = (
            "They are put out at once, and their progress is lost."
            if member
            else "All progress in it is lost."
        )
        if (
            ask(self, "Remove", f"Remove {name}? {loss} This cannot be undone.", ("Remove", "Cancel"))
            == "Remove"
        ):
            say = self._desk.errands.say
            self._desk.do(
                "Removing", lambda owner, _: owner.call("DELETE", path), lambda _: say(f"Removed {name}.")
            )

    def _plan_move(self) -> None:
        room = self._chosen()[0]
        release = _choice(self._newer(room))
        if Dialog(self, f"Move {room['name']}", row(label("To"), release, grow=release), "Try it").accepts():
            path, body = f"/rooms/{room['id']}/move", {"release": release.currentData(), "dry_run": True}
            self._desk.do(
                "Trying the move",
                lambda owner, _: owner.call("POST", path, body),
                lambda report: self._offer_move(room, report),
            )

    def _offer_move(self, room: Record, report: Record) -> None:
        title, changes = _title(self._desk.release(report["to"])), QPlainTextEdit()
        changes.setPlainText(_changes(report))
        changes.setReadOnly(True)
        changes.setMinimumWidth(theme.em(36))
        about = label(f"Nothing has moved yet. This is what {title} would change:")
        dialog = Dialog(self, f"Move {room['name']}", column(about, changes), "Move")
        dialog.set_fault(None if report["possible"] else "The room cannot be moved to this release.")
        if dialog.accepts():
            path, body = f"/rooms/{room['id']}/move", {"release": report["to"]}
            self._desk.do(
                "Moving the room",
                lambda owner, _: owner.call("POST", path, body),
                lambda _: self._desk.errands.say(f"{room['name']} now plays {title}."),
            )
