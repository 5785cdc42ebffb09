# The live camera.
finding:
  camera:
    en: the camera shows "{shows}"
    zh: 摄像头画面显示“{shows}”

reason:
  only_camera_cited:
    en: Only the camera is cited, and it does not show what was done on the phone
    zh: 只引用了摄像头画面，而它无法显示手机上做了什么
  last_frame_not_cited:
    en: Only earlier frames of the camera are cited, and not its last
    zh: 只引用了摄像头较早的画面，没有引用最后一帧
  camera_address:
    en: 'The camera "{name}" has no usable address: give a device''s path or a stream''s URL'
    zh: 摄像头“{name}”没有可用的地址：请给出设备路径或视频流的 URL
  camera_unopened:
    en: 'The camera "{name}" cannot be opened ("{cause}"): check it, and its address'
    zh: 无法打开摄像头“{name}”（“{cause}”）：请检查摄像头及其地址
  camera_silent:
    en: 'The camera "{name}" gave no picture within {seconds:number} s: check it, and its address'
    zh: 摄像头“{name}”在 {seconds} 秒内没有给出画面：请检查摄像头及其地址
  camera_stalled:
    en: 'The camera "{name}" has stalled: it gave no picture for {seconds:number} s'
    zh: 摄像头“{name}”已停滞：{seconds} 秒没有给出画面
  camera_ended:
    en: 'The stream of the camera "{name}" has ended: it must be live for as long as the task runs'
    zh: 摄像头“{name}”的视频流已结束：任务运行期间它必须保持直播
  camera_behind:
    en: 'The stream of the camera "{name}" has fallen behind: lower its resolution or its frame rate'
    zh: 摄像头“{name}”的视频流已落后：请降低分辨率或帧率
  camera_undecoded:
    en: 'The stream of the camera "{name}" could not be decoded: have it send MJPEG or H.264'
    zh: 无法解码摄像头“{name}”的视频流：请让它发送 MJPEG 或 H.264
  camera_needs_vision:
    en: 'Only a vision model can watch the camera "{name}": set FAIRY_LLM_VISION, or `vision` in the profiles of the task''s model and its judge'
    zh: 只有视觉模型才能查看摄像头“{name}”：请设置 FAIRY_LLM_VISION，或在任务的模型及其评判模型的配置中设置 `vision`
  camera_frame_not_shown:
    en: There is no frame of the camera for step {step:number}
    zh: 第 {step} 步没有摄像头画面

cause:
  camera_unknown:
    en: 'there is none of that name. These exist: {names:value,}'
    zh: 没有这个名称的摄像头。现有：{names}
  camera_none_set:
    en: none is set on this host. An admin names them in the setting `cameras`
    zh: 此主机没有设置摄像头。管理员可在设置 `cameras` 中为它们命名
  camera_only_for_goals:
    en: of given steps, only a `goal` can watch it
    zh: 在给定的步骤中，只有 `goal` 能查看它
