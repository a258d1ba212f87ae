"""The pages that ask for files, and show them being made. They are held only in memory, for a while."""

import secrets
from pathlib import Path

from jupyter_server.base.handlers import JupyterHandler
from tornado import ioloop, web

from ..course.practice.sets import levels_for, new_set_number
from ..course.skills import SKILLS
from ..course.skills.skill import LEVELS
from ..course.unit.assessment import marks_and_minutes
from ..printing.jobs import Job
from ..text.checks import Refusal
from .class_choices import course_named_in
from .orders import Made, Order
from .start_page import lessons_folder, page

MOST_AT_ONCE = 3
HELD_FOR = 3600  # seconds
JOBS: dict[str, Job[Made]] = {}
GONE = "Those pages are no longer held, since they may have pupils' names. Please make them again."
BUSY = f"{MOST_AT_ONCE} things are being made already. Wait for one, or cancel it in its own tab."


class PracticePage(JupyterHandler):
    """The forms."""

    @web.authenticated
    def get(self) -> None:
        route = course_named_in({"class": self.get_argument("class", "")}).route
        self.finish(
            page(
                "practice.html",
                base=self.base_url,
                xsrf=self.xsrf_token.decode(),
                route=route,
                skills=SKILLS,
                levels=LEVELS,
                usual_levels=levels_for(route.ages),
                ticked=self.get_argument("lesson", ""),
                number=new_set_number(),
                test_length=marks_and_minutes,
            )
        )


def _forget(job_id: str) -> None:
    JOBS.pop(job_id).cancel()


class Make(JupyterHandler):
    """Starts a job, and goes to its page."""

    @web.authenticated
    def get(self, kind: str) -> None:
        if sum(not job.is_over for job in JOBS.values()) >= MOST_AT_ONCE:
            self.finish(page("refused.html", lines=[BUSY]))
            return
        root = Path(self.contents_manager.root_dir)
        said = {name: self.get_arguments(name) for name in self.request.arguments}
        upload = b"".join(file["body"] for file in self.request.files.get("marks", [])[:1])
        job_id = secrets.token_hex(8)
        JOBS[job_id] = Job(Order(kind, said, root / lessons_folder(root), upload).carry_out)
        ioloop.IOLoop.current().call_later(HELD_FOR, _forget, job_id)
        self.redirect(f"{self.base_url}dicesports/made/{job_id}/", status=303)

    post = get


class JobPage(JupyterHandler):
    """A job's progress, and then its files or its refusal. A post cancels it."""

    @web.authenticated
    def get(self, job_id: str, name: str) -> None:
        self.set_header("Cache-Control", "no-store")
        job = JOBS.get(job_id)
        if name == "progress":
            self.finish({"progress": job and job.progress, "isOver": not job or job.is_over})
        elif not job:
            self.finish(page("refused.html", lines=[GONE]))
        elif not job.is_over:
            self.finish(page("making.html", xsrf=self.xsrf_token.decode()))
        else:
            try:
                self._hand_over(job.result(), name)
            except Refusal as refusal:
                self.finish(page("refused.html", lines=str(refusal).splitlines()))

    def _hand_over(self, made: Made, name: str) -> None:
        if name not in made.files:
            self.finish(page("made.html", names=list(made.files), notes=made.notes, warnings=made.warnings))
            return
        is_pdf = name.endswith(".pdf")
        self.set_header("Content-Type", "application/pdf" if is_pdf else "application/octet-stream")
        self.set_header("Content-Disposition", f'{"inline" if is_pdf else "attachment"}; filename="{name}"')
        self.finish(made.files[name])

    @web.authenticated
    def post(self, job_id: str, _: str) -> None:
        if job := JOBS.get(job_id):
            job.cancel()
        self.redirect(self.request.path, status=303)
