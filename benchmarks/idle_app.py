"""A Gradio app that does nothing, to measure against: one listener queued as by default, and one not."""

import sys

import gradio as gr

with gr.Blocks(analytics_enabled=False) as page:
    box, echo = gr.Textbox(elem_id="ask"), gr.HTML(elem_id="board")
    box.submit(lambda text: text, box, echo, api_name="queued", concurrency_limit=None)
    gr.Button("Direct").click(lambda text: text, box, echo, api_name="direct", queue=False)
page.launch(server_port=int(sys.argv[-1]), quiet=True)
