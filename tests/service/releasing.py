import io
from zipfile import ZIP_DEFLATED, ZipFile

from workbench.publish.owner import Owner


def drafted(host, files):
    with Owner(host.url, host.credential) as owner:
        return owner.draft(files)


def zipped(files):
    archive = io.BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as writer:
        for path, content in files.items():
            writer.writestr(path, content)
    return archive.getvalue()
