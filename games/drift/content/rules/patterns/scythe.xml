<?xml version="1.0"?>
<!-- Two blades that swing out and curve back in. -->
<bulletml type="vertical">
  <action label="top1">
    <repeat>
      <times>3 + 3 * $rank</times>
      <action>
        <fire>
          <direction>62</direction>
          <speed>2 + 0.9 * $rank</speed>
          <bullet label="petal">
            <action>
              <changeDirection><direction type="relative">-88</direction><term>70</term></changeDirection>
            </action>
          </bullet>
        </fire>
        <wait>6</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>3 + 3 * $rank</times>
      <action>
        <fire>
          <direction>-62</direction>
          <speed>2 + 0.9 * $rank</speed>
          <bullet label="petal">
            <action>
              <changeDirection><direction type="relative">88</direction><term>70</term></changeDirection>
            </action>
          </bullet>
        </fire>
        <wait>6</wait>
      </action>
    </repeat>
  </action>
  <action label="top3">
    <wait>30</wait>
    <fire>
      <direction>-10</direction>
      <speed>2.2 + 1 * $rank</speed>
      <bullet label="needle"/>
    </fire>
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="sequence">10</direction>
          <speed>2.2 + 1 * $rank</speed>
          <bullet label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
