<?xml version="1.0"?>
<!-- Charges that slow and burst. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>5</times>
      <action>
        <fire>
          <direction>110 * $rand - 55</direction>
          <speed>2.8</speed>
          <bullet label="globe">
            <action>
              <changeSpeed><speed>0.4</speed><term>55</term></changeSpeed>
              <wait>60</wait>
              <fire><direction>0</direction><speed>1.4 + 0.9 * $rank</speed><bullet label="orb"/></fire>
              <repeat>
                <times>13</times>
                <action>
                  <fire>
                    <direction type="sequence">25.714</direction>
                    <speed>1.4 + 0.9 * $rank</speed>
                    <bullet label="orb"/>
                  </fire>
                </action>
              </repeat>
              <vanish/>
            </action>
          </bullet>
        </fire>
        <wait>20</wait>
      </action>
    </repeat>
    <fire>
      <direction>-33</direction>
      <speed>2.1 + 1 * $rank</speed>
      <bullet label="needle"/>
    </fire>
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="sequence">11</direction>
          <speed>2.1 + 1 * $rank</speed>
          <bullet label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
