"""`playbench publish` and `playbench members`: what a service's owner does from the command line."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.core.data import GameError
from engine.hosts.files import readable, write_whole
from workbench.cli.serve import usable_url

if TYPE_CHECKING:
    from workbench.publish.owner import Owner


def _add_service(parser: ArgumentParser) -> None:
    parser.add_argument("--to", metavar="URL", required=True, help="the service")
    parser.add_argument(
        "--credential-file",
        metavar="FILE",
        type=Path,
        help="its owner's; default: that of a service that you run on this machine, or $PLAYBENCH_CREDENTIAL",
    )


def add_publish_options(parser: ArgumentParser) -> None:
    _add_service(parser)
    parser.add_argument("--draft", action="store_true", help="have it checked, but publish nothing")
    parser.add_argument("--shot", metavar="PNG", type=Path, help="write the service's preview")


def add_member_options(parser: ArgumentParser) -> None:
    _add_service(parser)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--invite", metavar="NAME", help="add a member, and print their single-use link")
    what.add_argument("--relink", metavar="MEMBER", help="print a new link for a member, by id or name")
    what.add_argument("--remove", metavar="MEMBER", help="remove a member, by id or name")
    parser.add_argument(
        "--email", metavar="ADDRESS", help="with --invite: lets them use the identity provider"
    )


def _owner(options: Namespace) -> "Owner":
    from workbench.publish.owner import Owner  # no other command needs HTTP

    return Owner.of(usable_url(options.to), options.credential_file)


def publish(options: Namespace) -> None:
    from workbench.publish.owner import problems_of
    from workbench.publish.sources import files_of_folder

    with _owner(options) as owner:
        draft = owner.draft(files_of_folder(options.project))
        if options.shot and draft["release"]:
            write_whole(options.shot, owner.preview(draft))
        release = draft["release"] if options.draft and draft["release"] else owner.publish(draft)
    for warning in problems_of(draft):
        print(warning, file=sys.stderr)
    if options.json:
        print(json.dumps({key: release[key] for key in ("id", "version", "sha256")}))
    else:
        verb = "Drafted" if options.draft else "Published"
        print(f"{verb} {release['name']} {release['version']}, {draft['uploaded']} file(s) uploaded.")
        print(f"id: {release['id']}\nsha256: {release['sha256']}")


def _path_of(owner: "Owner", given: str) -> str:
    listed = owner.call("GET", "/members")["members"]
    found = [each["id"] for each in listed if readable(given) in (each["id"], each["name"])]
    if len(found) != 1:
        raise GameError(f"{len(found)} members are called “{given}”. Give one's id, as the list shows it.")
    return f"/members/{found[0]}"


def members(options: Namespace) -> None:
    with _owner(options) as owner:
        if options.invite is not None:
            answer = owner.call(
                "POST", "/members", {"name": readable(options.invite), "email": options.email}
            )
            text = answer["link"]
        elif options.relink is not None:
            answer = owner.call("POST", f"{_path_of(owner, options.relink)}/invites")
            text = answer["link"]
        elif options.remove is not None:
            answer = owner.call("DELETE", _path_of(owner, options.remove))
            text = f"Removed {answer['name']}."
        else:
            answer = owner.call("GET", "/members")
            lines = [
                f"{each['id']}  {'signed in ' if each['signed_in'] else 'signed out'}  {each['name']}"
                + (f" <{each['email']}>" if each["email"] else "")
                for each in answer["members"]
            ]
            text = "\n".join(lines) or "There are no members yet. Add one with --invite NAME."
    print(json.dumps(answer) if options.json else text)
