<?xml version="1.0"?>
<!-- A slow ring, with one bullet at the ship. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>0</direction><speed>1 + 0.6 * $rank</speed><bullet/></fire>
    <repeat>
      <times>9</times>
      <action>
        <fire>
          <direction type="sequence">36</direction>
          <speed>1 + 0.6 * $rank</speed>
          <bullet/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
